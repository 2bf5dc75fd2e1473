demo:
  code: |
    import org.apache.flink.api.common.eventtime.*;
    import org.apache.flink.connector.file.src.*;
    import org.apache.flink.core.fs.Path;
    import org.apache.flink.formats.csv.*;
    import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.*;
    import org.apache.flink.streaming.api.environment.*;

    public class Job {
      @JsonPropertyOrder({"user", "amount"})
      public static class Order {
        public String user;
        public int amount;

        @Override
        public String toString() {
          return user + ": " + amount;
        }
      }

      static FileSource<Order> file() {
        return FileSource.forRecordStreamFormat(
          CsvReaderFormat.forPojo(Order.class),
          new Path("orders.csv")).build();
      }

      public static void main(String[] args)
          throws Exception {
        var env = StreamExecutionEnvironment
          .getExecutionEnvironment();
        env.setParallelism(2);

        env.fromSource(file(),
            WatermarkStrategy.noWatermarks(),
            "orders")
          .keyBy(order -> order.user)
          .sum("amount")
          .print();
        env.execute();
      }
    }
  files:
    orders.csv: |
      a,10
      b,20
      a,30
      c,5
      b,40
      c,2
      a,10

exercise:
  task:
    en: >-
      `map` turns each click into a **tuple**, a `Tuple3` of the user, the page and 1. Fields count from 0, so `sum(2)`
      totals the 1s. `returns` names the fields' types, which Java erases from a lambda. After each click, print
      `(user,page,count)`: how often that user has clicked on that page so far. At present a user's pages are all
      counted together.
    zh: >-
      `map` 把每次点击变成一个**元组**，即由用户、页面和 1 组成的 `Tuple3`。字段从 0 开始编号，所以 `sum(2)` 累加的就是这些 1。Java 会擦除 lambda 里的字段类型，所以要用 `returns` 写明。请在每次点击后输出 `(user,page,count)`，即该用户到目前为止点击该页面的次数。现在的代码把同一用户的不同页面算到了一起。
  hint:
    en: >-
      Records are counted together when their keys are equal. A key can have several fields: return `Tuple2.of(click.f0,
      click.f1)` from the function of `keyBy`. Java erases the types inside a lambda's tuple, so give `TUPLE(STRING,
      STRING)` as a second argument.
    zh: >-
      key 相同的记录才会算在一起。key 可以由多个字段组成：让 `keyBy` 的函数返回 `Tuple2.of(click.f0, click.f1)`。Java 会擦除 lambda 所返回元组的字段类型，所以还要传入第二个参数 `TUPLE(STRING, STRING)`。
  code: |
    import static org.apache.flink.api.common.typeinfo.Types.*;

    import org.apache.flink.api.common.eventtime.*;
    import org.apache.flink.api.java.tuple.*;
    import org.apache.flink.connector.file.src.*;
    import org.apache.flink.core.fs.Path;
    import org.apache.flink.formats.csv.*;
    import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.*;
    import org.apache.flink.streaming.api.environment.*;

    public class Job {
      @JsonPropertyOrder({"user", "page"})
      public static class Click {
        public String user;
        public String page;
      }

      static FileSource<Click> file() {
        return FileSource.forRecordStreamFormat(
          CsvReaderFormat.forPojo(Click.class),
          new Path("clicks.csv")).build();
      }

      public static void main(String[] args)
          throws Exception {
        var env = StreamExecutionEnvironment
          .getExecutionEnvironment();
        env.setParallelism(1);

        env.fromSource(file(),
            WatermarkStrategy.noWatermarks(),
            "clicks")
          .map(click ->
            Tuple3.of(click.user, click.page, 1))
          .returns(TUPLE(STRING, STRING, INT))
          .keyBy(click -> click.f0)
          .sum(2)
          .print();
        env.execute();
      }
    }
  files:
    clicks.csv: |
      a,home
      a,cart
      b,home
      a,home
      b,cart
      a,cart
  solution:
    - replace: .keyBy(click -> click.f0)
      with: |-
        .keyBy(
                click -> Tuple2.of(click.f0, click.f1),
                TUPLE(STRING, STRING))
  unseen:
    - files:
        clicks.csv: |
          c,help
          d,help
          c,shop
          c,help
          d,help
          c,help
          d,eshop
          de,shop
