import "./commons-dates.ts";
import "./date-time-classes.ts";
import "./date-time-formatter.ts";
import "./duration-class.ts";
import "./period.ts";
import "./time-unit.ts";
