import { encode } from "uqr";

export function QrCode({ text, label, size = 148 }: { text: string; label: string; size?: number }) {
  const code = encode(text, { border: 3 });
  const squares = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      viewBox={`0 0 ${code.size} ${code.size}`}
      width={size}
      height={size}
      role="img"
      aria-label={label}
      style={{ flex: "none" }}
    >
      <rect width={code.size} height={code.size} rx="1.5" fill="#fff" />
      <path d={squares.join("")} fill="#17130f" shapeRendering="crispEdges" />
    </svg>
  );
}
