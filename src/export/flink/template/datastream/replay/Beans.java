package replay;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.java.tuple.Tuple;
import org.apache.flink.api.java.typeutils.RowTypeInfo;
import org.apache.flink.api.java.typeutils.TupleTypeInfo;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.JsonFormat;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.PropertyAccessor;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonParser;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonToken;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.BeanDescription;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.DeserializationConfig;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.DeserializationContext;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JavaType;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.deser.DeserializationProblemHandler;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.deser.ValueInstantiator;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.module.SimpleModule;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.module.SimpleValueInstantiators;
import org.apache.flink.types.Row;
import org.apache.flink.types.RowKind;
import org.apache.flink.util.jackson.JacksonMapperFactory;
import org.objenesis.ObjenesisStd;

/** Makes objects of the job's own classes from the recording, field by field, as Flink's serializers would. */
final class Beans {
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    private interface AsArray {}

    private static final ObjectMapper JSON = JacksonMapperFactory.createObjectMapper()
            .setVisibility(PropertyAccessor.ALL, Visibility.NONE)
            .setVisibility(PropertyAccessor.FIELD, Visibility.ANY)
            .addMixIn(Tuple.class, AsArray.class)
            .addHandler(new MapsFromEntries())
            .registerModule(withoutConstructors());

    private Beans() {}

    static Object fromJson(JsonNode json, TypeInformation<?> type) {
        if (json.isNull()) return null;
        if (type instanceof RowTypeInfo rowType) {
            boolean hasKind = json.has("kind") && json.has("fields");
            JsonNode fields = hasKind ? json.get("fields") : json;
            Row row = new Row(hasKind ? RowKind.valueOf(json.get("kind").asText()) : RowKind.INSERT, type.getArity());
            int place = 0;
            for (JsonNode field : fields) row.setField(place, fromJson(field, rowType.getTypeAt(place++)));
            return row;
        }
        if (!(type instanceof TupleTypeInfo<?> tupleType)) return JSON.convertValue(json, type.getTypeClass());
        Tuple tuple = (Tuple) new ObjenesisStd().newInstance(type.getTypeClass());
        for (int place = 0; place < tuple.getArity(); place++) {
            tuple.setField(fromJson(json.get(place), tupleType.getTypeAt(place)), place);
        }
        return tuple;
    }

    private static SimpleModule withoutConstructors() {
        SimpleModule module = new SimpleModule();
        module.setValueInstantiators(new SimpleValueInstantiators() {
            @Override
            public ValueInstantiator findValueInstantiator(
                    DeserializationConfig config, BeanDescription bean, ValueInstantiator usual) {
                Class<?> type = bean.getBeanClass();
                if (usual.canCreateUsingDefault() || type.isRecord() || type.getName().startsWith("java.")) return usual;
                return new ValueInstantiator.Base(type) {
                    @Override
                    public boolean canCreateUsingDefault() {
                        return true;
                    }

                    @Override
                    public Object createUsingDefault(DeserializationContext context) {
                        return new ObjenesisStd().newInstance(type);
                    }
                };
            }
        });
        return module;
    }

    /** The playground spells a Map as its entries. */
    private static final class MapsFromEntries extends DeserializationProblemHandler {
        @Override
        public Object handleUnexpectedToken(
                DeserializationContext context, JavaType type, JsonToken token, JsonParser parser, String message)
                throws IOException {
            if (!type.isMapLikeType() || token != JsonToken.START_ARRAY) return NOT_HANDLED;
            Map<Object, Object> map = new HashMap<>();
            for (JsonNode entry : context.readTree(parser)) {
                map.put(
                        JSON.convertValue(entry.get(0), type.getKeyType()),
                        JSON.convertValue(entry.get(1), type.getContentType()));
            }
            return map;
        }
    }
}
