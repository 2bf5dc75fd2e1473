import { javaClass } from "../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../runtime/enum.ts";
import { implement, JavaObject, toText } from "../../runtime/object.ts";
import type { JavaSink, JavaStream } from "../flink/wrappers.ts";
import { type Optional, optionalOf } from "../util/optional.ts";
import { PreparedStatement } from "./jdbc.ts";
import { inertClass, passedOver } from "./settings.ts";
import { BuiltInSink, showWrites } from "./sinks.ts";

// Sinks for JDBC and Redis show the statement or the command that each record would be.

const JDBC = "org.apache.flink.connector.jdbc";
const REDIS = "org.apache.flink.streaming.connectors.redis";

class JdbcSink extends BuiltInSink {
  constructor(
    private readonly sql: string,
    private readonly filler: { accept(statement: PreparedStatement, record: unknown): void },
  ) {
    super();
  }

  attachTo(stream: JavaStream): JavaSink {
    return showWrites(stream, "JDBC", () => {
      const statement = new PreparedStatement(this.sql);
      return (record) => {
        this.filler.accept(statement, record);
        return statement.toString();
      };
    });
  }
}

/** Declares options that only the external system would use, with their builder. */
function inertOptions(name: string, builderName: string, calls: string): void {
  const builder = `${name}.${builderName}`;
  javaClass(`class ${name} implements Serializable`, {
    [`static ${builder} builder()`]: () => implement(builder, {}),
    [`static ${name} defaults()`]: () => implement(name, {}),
  });
  inertClass(`class ${builder}`, "", { ...passedOver(builder, calls), [`${name} build()`]: () => implement(name, {}) });
}

inertOptions(
  `${JDBC}.JdbcExecutionOptions`,
  "Builder",
  "withBatchSize(int); withBatchIntervalMs(long); withMaxRetries(int)",
);
inertOptions(
  `${JDBC}.JdbcConnectionOptions`,
  "JdbcConnectionOptionsBuilder",
  `withUrl(String); withDriverName(String); withUsername(String); withPassword(String); withProperty(String, String);
  withConnectionCheckTimeoutSeconds(int)`,
);

const jdbcSink = (...args: ConstructorParameters<typeof JdbcSink>): JdbcSink => new JdbcSink(...args);

javaClass(`interface ${JDBC}.JdbcStatementBuilder<T> extends Serializable`, {
  "abstract void accept(PreparedStatement, T) throws SQLException": "accept",
});
javaClass(`private class ${JDBC}.internal.GenericJdbcSinkFunction<T> implements SinkFunction<T>`, JdbcSink, {});
javaClass(`class ${JDBC}.JdbcSink`, {
  "static <T> SinkFunction<T> sink(String, JdbcStatementBuilder<T>, JdbcConnectionOptions)": jdbcSink,
  "static <T> SinkFunction<T> sink(String, JdbcStatementBuilder<T>, JdbcExecutionOptions, JdbcConnectionOptions)":
    jdbcSink,
});

class RedisCommandDescription extends JavaObject {
  constructor(
    readonly command: LibraryEnum,
    readonly collection: string | null = null,
  ) {
    super();
  }
}

abstract class RedisMapper extends JavaObject {
  abstract getCommandDescription(): RedisCommandDescription;
  abstract getKeyFromData(record: unknown): string | null;
  abstract getValueFromData(record: unknown): string | null;

  getAdditionalKey(_record: unknown): Optional {
    return optionalOf(null);
  }
}

class RedisSink extends BuiltInSink {
  constructor(private readonly mapper: RedisMapper) {
    super();
  }

  attachTo(stream: JavaStream): JavaSink {
    const { mapper } = this;
    const { command, collection: usual } = mapper.getCommandDescription();
    const name = command.constantName;
    return showWrites(stream, "Redis", () => (record) => {
      const [key, value] = [mapper.getKeyFromData(record), mapper.getValueFromData(record)];
      const collection = mapper.getAdditionalKey(record).value ?? usual;
      const parts = { HSET: [collection, key, value], ZADD: [collection, value, key], ZREM: [collection, key] }[name];
      return [name, ...(parts ?? [key, value])].map(toText).join(" ");
    });
  }
}

javaEnum(`enum ${REDIS}.common.mapper.RedisCommand`, [
  "LPUSH",
  "RPUSH",
  "SADD",
  "SET",
  "PFADD",
  "PUBLISH",
  "ZADD",
  "ZREM",
  "HSET",
]);
javaClass(`class ${REDIS}.common.mapper.RedisCommandDescription implements Serializable`, RedisCommandDescription, {
  "RedisCommandDescription(RedisCommand)"(command: LibraryEnum) {
    return new this(command);
  },
  "RedisCommandDescription(RedisCommand, String)"(command: LibraryEnum, collection: string | null) {
    return new this(command, collection);
  },
});
javaClass(`interface ${REDIS}.common.mapper.RedisMapper<T> extends Serializable`, RedisMapper, {
  "abstract RedisCommandDescription getCommandDescription()": "getCommandDescription",
  "abstract String getKeyFromData(T)": "getKeyFromData",
  "abstract String getValueFromData(T)": "getValueFromData",
  "Optional<String> getAdditionalKey(T)": "getAdditionalKey",
  "Optional<Integer> getAdditionalTTL(T)": () => optionalOf(null),
});
inertOptions(
  `${REDIS}.common.config.FlinkJedisPoolConfig`,
  "Builder",
  `setHost(String); setPort(int); setDatabase(int); setPassword(String); setTimeout(int); setMaxTotal(int);
  setMaxIdle(int); setMinIdle(int)`,
);
javaClass(`class ${REDIS}.RedisSink<IN> extends RichSinkFunction<IN>`, RedisSink, {
  "RedisSink(FlinkJedisPoolConfig, RedisMapper<IN>)"(_config: unknown, mapper: RedisMapper) {
    return new this(mapper);
  },
});
