import { lazy, type ReactNode, Suspense } from "react";
import { type BaseLocationHook, Route, Router, Switch } from "wouter";
import { navigate, useLocationProperty } from "wouter/use-browser-location";
import { currentPath, hrefOf } from "../kit/addresses";
import { useSignal } from "../kit/signal";
import { Toasts } from "../kit/Toasts";
import { MakingCase } from "./lobby/MakingCase";
import { EngineStopped, useEngineState } from "./local/EngineState";
import { updating } from "./local/offline";
import { ErrorBoundary, Notice } from "./Notice";

const RoomPage = lazy(async () => ({ default: (await import("./room/RoomPage")).RoomPage }));

function Room({ code, sharedScreen }: { code: string; sharedScreen?: boolean }) {
  return (
    <Suspense fallback={<Notice title="Opening the room…" />}>
      <RoomPage code={code} sharedScreen={sharedScreen} />
    </Suspense>
  );
}

const goTo: ReturnType<BaseLocationHook>[1] = (path, options) => navigate(hrefOf(path), options);
const usePath: BaseLocationHook = () => [useLocationProperty(currentPath), goTo];

/** All that goes round the pages, and the rooms. Its children are the routes to the other pages. */
export function Frame({ children }: { children: ReactNode }) {
  const engine = useEngineState();
  if (useSignal(updating)) return <Notice title="Updating…" />;
  if (engine.stage === "stopped") return <EngineStopped {...engine} />;
  return (
    <ErrorBoundary>
      <Router hook={usePath} hrefs={hrefOf}>
        <Switch>
          {children}
          <Route path="/r/:code">{({ code }) => <Room key={code} code={code} />}</Route>
          <Route path="/r/:code/screen">
            {({ code }) => <Room key={`${code} screen`} code={code} sharedScreen />}
          </Route>
          <Route>
            <Notice title="There is nothing here">Check the link, or start from the home page.</Notice>
          </Route>
        </Switch>
      </Router>
      <MakingCase />
      <Toasts />
    </ErrorBoundary>
  );
}
