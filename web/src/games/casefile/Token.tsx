import {
  Activity,
  Asterisk,
  BookText,
  Cpu,
  Eye,
  Gem,
  type LucideIcon,
  MessagesSquare,
  Shield,
} from "lucide-react";
import styles from "./parts.module.css";

const faces = new Map<string, [LucideIcon, string]>([
  ["research", [BookText, "#9dbdf0"]],
  ["technology", [Cpu, "#7fd6cf"]],
  ["perception", [Eye, "#b3d68a"]],
  ["questioning", [MessagesSquare, "#d6abe6"]],
  ["wild", [Asterisk, "#e9e6dd"]],
  ["authority", [Shield, "#e9b566"]],
  ["stress", [Activity, "#f58f80"]],
]);

/** A case's own tokens share one face. */
export function Token({ name, size = 28 }: { name: string; size?: number }) {
  const [Icon, background] = faces.get(name.toLowerCase()) ?? [Gem, "#c9b79c"];
  return (
    <span className={styles.token} style={{ width: size, height: size, background }} aria-hidden>
      <Icon size={size * 0.58} strokeWidth={2.3} />
    </span>
  );
}
