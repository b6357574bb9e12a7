// One process runs every topic, so that they share the browsers and the traces.

import "./stepping.js";
import "./reach.js";
import "./claims.js";
import "./calls.js";
