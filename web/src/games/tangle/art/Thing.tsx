import { outlined } from "./build";

/** Each non-character as outlines with their fills, back to front. */
const things: Record<string, [path: string, fill: string][]> = {
  Teapot: [
    ["M72 46q20-4 18 12T70 74v-7q12 0 13-9t-11-5ZM30 72Q16 68 10 42h9q4 12 12 13Z", "#5aa7c9"],
    ["M34 82Q14 44 50 38q38 4 18 44Z", "#7cc4e4"],
    ["M37 41q13-16 27 0ZM50 32a4 4 0 1 1 .1 0ZM50 68a7 7 0 1 1 .1 0Z", "#fff"],
  ],
  Cactus: [
    ["M42 68V54q-18 0-18-20 5-7 9 0 0 11 9 11V22q8-13 16 0v16q9 0 9-11 4-7 9 0 0 20-18 20v21Z", "#4fa85a"],
    ["M35 74h30l-4 17H39ZM32 66h36v8H32Z", "#d2693c"],
    ["M50 26v6m-2 8v5m4 7v6", "none"],
  ],
  Umbrella: [
    ["M48 48v33q-4 5-7-1h-5q2 11 11 9 6-2 6-8V48Z", "#a5672c"],
    ["M12 52Q16 18 50 17t38 35q-12-9-24 0-14-9-28 0-12-9-24 0Z", "#d8434f"],
    ["M50 11v6Q36 28 36 52q14-9 28 0 0-24-14-35", "#fff"],
  ],
  Armchair: [
    ["M26 66V32q24-20 48 0v34ZM24 80v9h6v-9m40 0v9h6v-9", "#a8394a"],
    ["M28 60h44v20H28Z", "#dd6b78"],
    ["M17 80V54q7-10 14 0v26ZM69 80V54q7-10 14 0v26ZM42 40h1m14 0h1m-8 9h1", "#c24a5b"],
  ],
  Candle: [
    ["M41 80V42h18v38ZM50 42v-6", "#fff"],
    ["M50 12q14 20 0 24-14-4 0-24Z", "#ffb52e"],
    ["M24 78h52q-4 12-26 12T24 78ZM76 78a7 7 0 1 1 .1 0", "#dcae55"],
  ],
  Anvil: [
    ["M8 36h24v-4h56v14q-22 2-22 16 0 8 12 12v10H26V74q14-4 14-12 0-8-8-9Q14 50 8 36Z", "#77838c"],
    ["M32 32h56v7H32Z", "#b8c2c9"],
  ],
  Pineapple: [
    ["M42 42L28 24l13 4-2-16 9 10 3-15 5 15 8-9-3 16 13-4-15 17Z", "#4fa85a"],
    ["M50 38c28 0 28 54 0 54s-28-54 0-54Z", "#f4b92e"],
    ["M36 48l34 26M30 62l32 25M50 40l20 17M64 48L30 74m40-12L38 87m12-47L30 57", "none"],
  ],
  Ladder: [
    ["M36 22h28v5H36ZM34 39h32v5H34ZM33 56h34v5H33ZM31 73h38v5H31Z", "#e0b070"],
    ["M34 11h6l-7 80h-6ZM60 11h6l7 80h-6Z", "#b9803f"],
  ],
  Trumpet: [
    ["M28 54h36q8 20-8 20H36q-16 0-8-20Zm6 6q-2 8 4 8h16q6 0 4-8Z", "#d9a12b"],
    ["M8 44l8 4h46q16-2 28-18v44Q78 58 62 56H16l-8 4Z", "#f4c542"],
    ["M35 48V38m-3 0h6m7 10V38m-3 0h6m7 10V38m-3 0h6", "none"],
  ],
  "Alarm Clock": [
    ["M20 36q0-22 22-16ZM80 36q0-22-22-16ZM32 78l-6 12m42-12 6 12", "#f4c542"],
    ["M50 86a30 30 0 1 1 .1 0Z", "#d8434f"],
    ["M50 79a23 23 0 1 1 .1 0Z", "#fff"],
    ["M50 40v16l11 7", "none"],
  ],
  Bathtub: [
    ["M36 52a9 9 0 1 1 14-8 10 10 0 1 1 18-2 8 8 0 1 1 10 10ZM60 24a4 4 0 1 1 .1 0Z", "#bfe8f7"],
    ["M14 56h72q0 24-20 24H34q-20 0-20-24ZM10 50h80v7H10Z", "#fff"],
    ["M30 80l-4 8m44-8 4 8M20 50V30q6-8 12 0", "none"],
  ],
  Cheese: [
    ["M12 52l52-26q20 6 24 26Z", "#ffe388"],
    ["M12 52h76v30H12Z", "#f7c636"],
    ["M28 72a5 5 0 1 1 .1 0ZM52 77a7 7 0 1 1 .1 0ZM74 67a4 4 0 1 1 .1 0Z", "#d99a1c"],
  ],
  Broom: [
    ["M47 9h6v48h-6Z", "#a5672c"],
    ["M40 60h20l14 31H26ZM42 74l-3 17m11-17v17m8-17 3 17", "#ecc764"],
    ["M39 54h22v9H39Z", "#d8434f"],
  ],
  Suitcase: [
    ["M37 36V23h26v13h-6v-7H43v7Z", "#5d3a1a"],
    ["M14 35h72v50H14Z", "#b9743a"],
    ["M25 35h7v50h-7ZM68 35h7v50h-7Z", "#5d3a1a"],
    ["M40 56l17-4 3 12-17 4Z", "#7cc4e4"],
  ],
  Snowman: [
    ["M32 58L14 46m54 12 18-12M50 92a22 22 0 1 1 .1 0Z", "#fff"],
    ["M50 51a16 16 0 1 1 .1 0ZM44 31h1m10 0h1M50 62v1m0 8v1m0 8v1", "#fff"],
    ["M50 36l17 4-17 3Z", "#f08a24"],
  ],
};

const parcel: [string, string][] = [["M20 32h60v52H20ZM50 32v52M20 58h60", "#d9b27c"]];

/** A non-character. With no name, or one that has no drawing, it is a parcel. */
export function Thing({ name = "" }: { name?: string }) {
  return (
    <g {...outlined} strokeWidth={2.4}>
      {(things[name] ?? parcel).map(([path, fill]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </g>
  );
}
