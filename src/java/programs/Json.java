import com.alibaba.fastjson.JSON;
import com.alibaba.fastjson.JSONArray;
import com.alibaba.fastjson.JSONObject;
import com.alibaba.fastjson.TypeReference;
import com.alibaba.fastjson.parser.Feature;
import com.alibaba.fastjson.serializer.SerializerFeature;
import com.fasterxml.jackson.annotation.*;
import com.fasterxml.jackson.databind.*;
import com.fasterxml.jackson.databind.annotation.*;
import com.fasterxml.jackson.databind.node.*;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import com.google.gson.*;
import com.google.gson.reflect.TypeToken;
import java.math.BigDecimal;
import java.time.*;
import java.util.*;
import java.util.concurrent.Callable;

public class Json {
    public static class Page<T> {
        public List<T> rows;
        public Map<String, T> byName;
        public Map<Long, double[]> series;
        public String note;
        public Integer total;
    }

    public static class Item {
        public int id;
        public BigDecimal price;
        public String toString() { return id + "@" + price; }
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    @JsonIgnoreProperties(ignoreUnknown = true)
    @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
    public static class Visit {
        private final String userId;
        @JsonAlias("n") public int pageCount;
        @JsonFormat(pattern = "yyyy-MM-dd HH:mm", timezone = "GMT+8") public Date seenAt;
        public Level level;

        @JsonCreator
        Visit(@JsonProperty("uid") String userId) { this.userId = userId; }

        @JsonProperty("uid")
        public String getUserId() { return userId; }
    }

    public static class Order {
        @JsonSerialize(using = com.fasterxml.jackson.databind.ser.std.ToStringSerializer.class) public long id = 7;
        @JsonFormat(pattern = "yyyy-MM-dd HH:mm")
        @JsonSerialize(using = com.fasterxml.jackson.datatype.jsr310.ser.LocalDateTimeSerializer.class)
        @JsonDeserialize(using = com.fasterxml.jackson.datatype.jsr310.deser.LocalDateTimeDeserializer.class)
        public LocalDateTime at;
    }

    public enum Level {
        LOW, HIGH;
        @JsonValue int code() { return ordinal() * 10; }
    }

    public static class Times {
        public LocalDateTime local = LocalDateTime.of(2026, 3, 1, 12, 0);
        public LocalDate day = LocalDate.of(2026, 3, 1);
        public Instant instant = Instant.ofEpochMilli(1500);
        public Date date = new Date(1500);
    }

    static void show(Callable<Object> step) {
        try {
            System.out.println(step.call());
        } catch (Exception e) {
            System.out.println(e.getClass().getName());
        }
    }

    static final String PAGE = "{\"rows\":[{\"id\":1,\"price\":2.50}],\"byName\":{\"z\":{\"id\":2},\"a\":null},\"series\":{\"7\":[1,2.5]}}";

    static Object describe(Page<Item> page) {
        return page.rows.get(0).price.scale() + " " + page.byName + Arrays.toString(page.series.get(7L));
    }

    static void fastjson() {
        show(() -> describe(JSON.parseObject(PAGE, new TypeReference<Page<Item>>() {})));
        show(() -> JSON.parseObject(PAGE) + " " + JSON.parseObject(PAGE, Feature.OrderedField) + " " + JSON.parseObject(PAGE, Map.class).keySet());
        show(() -> JSONObject.parseObject(PAGE).getJSONArray("rows").toJavaList(Item.class) + " " + JSON.parseArray("[{id:'3'},,]", Item.class) + JSON.parseObject(PAGE).getJSONObject("byName").getObject("z", Item.class));
        show(() -> JSON.toJSONString(new Page<Item>(), SerializerFeature.WriteMapNullValue, SerializerFeature.WriteNullListAsEmpty, SerializerFeature.WriteNullStringAsEmpty));
        show(() -> JSON.toJSONString(new Times()) + JSON.toJSONStringWithDateFormat(new Date(0), "yyyy"));
        JSONObject made = new JSONObject(true).fluentPut("b", new Item()).fluentPut("a", List.of(1L, 'c')).fluentPut("none", null);
        made.put("again", made.get("b"));
        show(() -> made + " " + made.size() + made.getString("a") + made.getJSONObject("b") + made.getLongValue("none"));
        show(() -> JSON.isValid("{\"a\":") + " " + JSON.isValidObject("{}") + JSON.parse("1.50") + JSON.parse("3000000000").getClass() + new JSONArray().fluentAdd(1).getString(0));
        show(() -> JSON.parseObject("{\"@type\":\"x.Y\"}"));
        show(() -> com.alibaba.fastjson2.JSON.parseObject(PAGE) + " " + com.alibaba.fastjson2.JSONObject.of("z", 1, "a", new Times()));
        show(() -> describe(com.alibaba.fastjson2.JSON.parseObject(PAGE, new com.alibaba.fastjson2.TypeReference<Page<Item>>() {})));
    }

    static void jackson() {
        ObjectMapper mapper = new ObjectMapper();
        show(() -> describe(mapper.readValue(PAGE.getBytes(), new com.fasterxml.jackson.core.type.TypeReference<Page<Item>>() {})));
        show(() -> mapper.readValue("[{\"id\":1}]", mapper.getTypeFactory().constructCollectionType(List.class, Item.class)));
        show(() -> mapper.writeValueAsString(mapper.readValue("{\"n\":2,\"x\":1,\"seen_at\":\"2026-03-01 08:00\",\"level\":10,\"uid\":\"u\"}", Visit.class)));
        show(() -> mapper.writeValueAsString(mapper.readerFor(Order.class).readValue("{\"at\":\"2026-03-01 08:00\"}")));
        show(() -> mapper.readValue("{\"other\":1}", Item.class));
        show(() -> mapper.copy().configure(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, false).readValue("{\"other\":1}", Item.class));
        show(() -> mapper.convertValue(Map.of("id", "5"), Item.class) + " " + mapper.convertValue(new Item(), Map.class) + mapper.valueToTree(new Item()));
        show(() -> {
            JsonNode root = mapper.readTree(PAGE);
            JsonNode price = root.at("/rows/0/price");
            List<String> names = new ArrayList<>();
            root.fieldNames().forEachRemaining(names::add);
            for (JsonNode child : root.get("byName")) names.add(child.getNodeType() + child.asText() + child.asText("?"));
            return names + " " + price + price.asInt() + price.isDouble() + price.textValue() + root.path("x").path(1).asLong(9) + root.get("x") + root.findValue("id") + root.hasNonNull("rows");
        });
        ObjectNode node = mapper.createObjectNode().put("n", "12").put("l", 1L).put("f", 0.1f).putNull("z");
        node.putArray("list").add(1).add("x").addObject().put("in", true);
        show(() -> node + " " + node.get("n").asInt() + node.get("n").intValue() + node.get("l").isLong() + node.equals(node.deepCopy()) + node.toPrettyString());
        ObjectMapper timed = new ObjectMapper().registerModule(new JavaTimeModule());
        ObjectMapper textual = timed.copy().disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS);
        for (ObjectMapper each : List.of(mapper, timed, textual))
            show(() -> each.writeValueAsString(each.readValue(each.writeValueAsString(new Times()), Times.class)));
        for (String bad : List.of("hello", "1700,a", "{\"a\":", "{a:1}", "{\"a\" 1}", "[1,]", "{\"a\":1 \"b\":2}")) {
            try {
                mapper.readTree(bad);
            } catch (com.fasterxml.jackson.core.JsonProcessingException e) {
                System.out.println(e.getOriginalMessage());
            }
        }
    }

    static void gson() {
        Gson gson = new Gson();
        show(() -> describe(gson.fromJson(PAGE, new TypeToken<Page<Item>>() {}.getType())));
        show(() -> gson.fromJson(PAGE, Map.class) + new GsonBuilder().serializeNulls().create().toJson(new Item()));
        show(() -> gson.fromJson("[{id:4}]", TypeToken.getParameterized(List.class, Item.class).getType()));
        JsonObject object = JsonParser.parseString(PAGE).getAsJsonObject();
        object.addProperty("html", "<a>");
        show(() -> object + gson.toJson(object) + object.getAsJsonArray("rows").get(0).getAsJsonObject().get("price").getAsInt());
        show(() -> object.getAsJsonObject("byName").get("a").getAsString());
    }

    public static void main(String[] args) {
        fastjson();
        jackson();
        gson();
        show(() -> JSON.toJSONString(List.of(new TreeSet<>(List.of(1, 2)), new int[] {3}, new String[] {"a"}, new Object[] {4}), true));
        show(() -> new ObjectMapper().valueToTree(List.of(new BigDecimal("2.20"), new BigDecimal("100"))).toString());
    }
}
