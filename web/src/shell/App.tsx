import { lazy, Suspense } from "react";
import { Route, Switch } from "wouter";
import { Toasts } from "../kit/Toasts";
import { Home } from "./home/Home";
import { Crashes, Notice } from "./Notice";
import { RoomPage } from "./room/RoomPage";

const Assistant = lazy(() => import("../assistant"));

export function App() {
  return (
    <Crashes>
      <Switch>
        <Route path="/" component={Home} />
        <Route path="/r/:code">{({ code }) => <RoomPage key={code} code={code} />}</Route>
        <Route path="/r/:code/screen">
          {({ code }) => <RoomPage key={`${code} screen`} code={code} sharedScreen />}
        </Route>
        <Route path="/assistant">
          <Suspense fallback={<Notice title="Opening the assistant…" />}>
            <Assistant />
          </Suspense>
        </Route>
        <Route>
          <Notice title="There is nothing here">Check the link, or start from the home page.</Notice>
        </Route>
      </Switch>
      <Toasts />
    </Crashes>
  );
}
