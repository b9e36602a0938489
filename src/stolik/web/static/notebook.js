// The Notebook tab and the editor of its pages.

import { show } from "./live.js";
import { byId, on } from "./page.js";
import { showTab } from "./panels.js";

// A phone has its notebook drawn only while it is the open tab.
on("click", ".phone [data-tab]:not([data-tab=notebook])", () => byId("notebook").firstElementChild && show({ tab: "" }));
if (byId("notebook")?.firstElementChild) showTab("notebook");
