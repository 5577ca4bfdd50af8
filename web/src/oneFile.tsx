// The start of a page that the studio has made to play one work.

import "./kit/baseStyles";
import { OneWork } from "./shell/local/OneWork";
import { mount } from "./shell/mount";

mount(<OneWork />);
