import { ArrowLeft } from "lucide-react";
import { Link } from "wouter";
import { TodaysPuzzle } from "../../games";
import { call } from "../../transport/call";
import styles from "../library/Library.module.css";

export default function PuzzlePage() {
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <Link href="/" className={styles.back}>
          <ArrowLeft size={20} aria-hidden /> Home
        </Link>
        <h1>Today’s puzzle</h1>
      </header>
      <main>
        <TodaysPuzzle load={(signal) => call("puzzle", undefined, { signal })} />
      </main>
    </div>
  );
}
