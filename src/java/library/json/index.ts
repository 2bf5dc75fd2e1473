import "./fastjson/classes.ts";
import "./jackson/mapper.ts";
import "./gson/gson.ts";
