// What a television's browser lacks. No other browser loads this. plugins/oldBrowsers.ts does the build's part.

import "core-js/modules/es.array.find-last";
import "core-js/modules/es.array.find-last-index";
import "core-js/modules/es.array.to-reversed";
import "core-js/modules/es.array.to-sorted";
import "core-js/modules/es.array.to-spliced";
import "core-js/modules/es.array.with";
import "core-js/modules/web.structured-clone";
import { measureContainers } from "./containers";

if (!CSS.supports("height", "1dvh")) document.documentElement.style.setProperty("--dvh", "1vh");
if (!CSS.supports("width", "1cqw")) measureContainers();
