import { lazy, Suspense } from "react";
import { Route, Switch } from "wouter";
import { Toasts } from "../kit/Toasts";
import { Home } from "./home/Home";
import { ErrorBoundary, Notice } from "./Notice";

const RoomPage = lazy(async () => ({ default: (await import("./room/RoomPage")).RoomPage }));
const Assistant = lazy(() => import("../assistant"));
const Library = lazy(() => import("./library"));

function Room({ code, sharedScreen }: { code: string; sharedScreen?: boolean }) {
  return (
    <Suspense fallback={<Notice title="Opening the room…" />}>
      <RoomPage code={code} sharedScreen={sharedScreen} />
    </Suspense>
  );
}

export function App() {
  return (
    <ErrorBoundary>
      <Switch>
        <Route path="/" component={Home} />
        <Route path="/r/:code">{({ code }) => <Room key={code} code={code} />}</Route>
        <Route path="/r/:code/screen">
          {({ code }) => <Room key={`${code} screen`} code={code} sharedScreen />}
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
        <Route>
          <Notice title="There is nothing here">Check the link, or start from the home page.</Notice>
        </Route>
      </Switch>
      <Toasts />
    </ErrorBoundary>
  );
}
