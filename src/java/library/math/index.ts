import "./big-decimal.ts";
import "./random.ts";
import "./uuid.ts";
