import "./kit/baseStyles";
import { isLocal } from "./kit/addresses";
import { App } from "./shell/App";
import { renewIdentity } from "./shell/identity/deviceKey";
import { keepOffline } from "./shell/local/offline";
import { mount } from "./shell/mount";

// Whatever needs the key asks for it again, and reports a failure then.
renewIdentity().catch(() => undefined);

// The games still play without it, and the next visit tries again.
if (isLocal) addEventListener("load", () => keepOffline().catch(() => undefined));

mount(<App />);
