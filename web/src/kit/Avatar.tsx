import bear from "~icons/game-icons/bear-head";
import cat from "~icons/game-icons/cat";
import elephant from "~icons/game-icons/elephant-head";
import fox from "~icons/game-icons/fox-head";
import frog from "~icons/game-icons/frog";
import hedgehog from "~icons/game-icons/hedgehog";
import octopus from "~icons/game-icons/octopus";
import owl from "~icons/game-icons/owl";
import penguin from "~icons/game-icons/penguin";
import rabbit from "~icons/game-icons/rabbit-head";
import raven from "~icons/game-icons/raven";
import turtle from "~icons/game-icons/turtle";
import robot from "~icons/game-icons/vintage-robot";
import styles from "./Avatar.module.css";

const animals = new Map([
  ["fox", { svg: fox, colour: "#f0a35e" }],
  ["owl", { svg: owl, colour: "#dcc08a" }],
  ["cat", { svg: cat, colour: "#e6a5b4" }],
  ["rabbit", { svg: rabbit, colour: "#cdb9e6" }],
  ["bear", { svg: bear, colour: "#d3a17c" }],
  ["raven", { svg: raven, colour: "#a9b8d6" }],
  ["frog", { svg: frog, colour: "#a5cf86" }],
  ["octopus", { svg: octopus, colour: "#ee9a8c" }],
  ["hedgehog", { svg: hedgehog, colour: "#e8cf6d" }],
  ["penguin", { svg: penguin, colour: "#9ad0e3" }],
  ["turtle", { svg: turtle, colour: "#86cbb2" }],
  ["elephant", { svg: elephant, colour: "#c4c4bd" }],
]);

export const avatarNames = [...animals.keys()];

/** Any name that is not an animal's draws a bot. */
export function Avatar({ name, size = 36 }: { name: string; size?: number }) {
  const { svg, colour } = animals.get(name) ?? { svg: robot, colour: "#a39a8c" };
  const file = svg.includes("xmlns=") ? svg : svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  return (
    <span className={styles.avatar} style={{ width: size, height: size, background: colour }}>
      <img src={`data:image/svg+xml,${encodeURIComponent(file)}`} alt="" />
    </span>
  );
}
