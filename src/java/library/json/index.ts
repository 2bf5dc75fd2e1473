import "./fastjson/classes.ts";
import "./jackson/mapper.ts";
import "./jackson/property.ts";
import "./gson/gson.ts";
