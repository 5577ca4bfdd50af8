import { Component, type ReactNode } from "react";
import { hrefOf, iconUrl } from "../kit/addresses";
import styles from "./Notice.module.css";

type Props = { title: string; action?: ReactNode; children?: ReactNode };

/** A whole page with one thing to say. */
export function Notice({ title, action, children }: Props) {
  return (
    <main className={styles.notice}>
      <img src={iconUrl} alt="" width={64} height={64} />
      <h1>{title}</h1>
      {children && (
        <>
          <p className="muted">{children}</p>
          {action}
          <a href={hrefOf("/")}>Go to the home page</a>
        </>
      )}
    </main>
  );
}

export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    return <Notice title="Something went wrong">Your game is saved. Reload the page to carry on.</Notice>;
  }
}
