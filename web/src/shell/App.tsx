import { lazy, Suspense } from "react";
import { Route } from "wouter";
import { Frame } from "./Frame";
import { Home } from "./home/Home";
import { Notice } from "./Notice";

const Assistant = lazy(() => import("../assistant"));
const PuzzlePage = lazy(() => import("./home/PuzzlePage"));
const Library = lazy(() => import("./library"));
const StudioPage = lazy(() => import("./library/StudioPage"));

export function App() {
  return (
    <Frame>
      <Route path="/" component={Home} />
      <Route path="/puzzle">
        <Suspense fallback={<Notice title="Opening the puzzle…" />}>
          <PuzzlePage />
        </Suspense>
      </Route>
      <Route path="/assistant">
        <Suspense fallback={<Notice title="Opening the assistant…" />}>
          <Assistant />
        </Suspense>
      </Route>
      <Route path="/library">
        <Suspense fallback={<Notice title="Opening the library…" />}>
          <Library />
        </Suspense>
      </Route>
      <Route path="/studio/:draft?">
        {({ draft }) => (
          <Suspense fallback={<Notice title="Opening the studio…" />}>
            <StudioPage draft={draft} />
          </Suspense>
        )}
      </Route>
    </Frame>
  );
}
