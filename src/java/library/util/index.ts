import "./functions.ts";
import "./array-list.ts";
import "./hash-set.ts";
import "./properties.ts";
