import { User } from "lucide-react";
import { artUrl } from "../../../kit/game";
import styles from "./Confronting.module.css";

export function Face({ picture }: { picture?: string }) {
  return (
    <span className={styles.face}>
      {picture ? <img src={artUrl(picture)} alt="" /> : <User aria-hidden />}
    </span>
  );
}
