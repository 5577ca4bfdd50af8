import { Line } from "../forms/inputs";
import { Row } from "../forms/layout";
import { Picture } from "../forms/Picture";
import { useDesk } from "./desk";
import styles from "./Editor.module.css";

/** What the lobby shows of a case or a campaign. */
export function Front() {
  const { top } = useDesk().work;
  return (
    <Row>
      <div className={styles.titles}>
        <Line at={top.at("title")} label="Title" />
        <Line at={top.at("blurb")} label="One line about it" />
      </div>
      <Picture at={top.at("cover")} label="Cover" />
    </Row>
  );
}
