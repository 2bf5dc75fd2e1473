import "./base.ts";
import "./joining.ts";
import "./iterables.ts";
import "./factories.ts";
import "./bloom-filter.ts";
import "./cache.ts";
import "./executors.ts";
import "./commons-collections.ts";
