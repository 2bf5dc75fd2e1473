import type { Table } from "./templates.ts";

// From src/time, src/functions, src/windowing and src/api.

export const messages: Table = {
  "A duration must come to a whole number of milliseconds, which {0} does not.":
    "时长必须能换算成整数毫秒，而{0}不能。",
  "{0} must be a Duration or a whole number of milliseconds, not {1}.": "{p0}必须是 Duration 或整数毫秒，不能是{1}。",
  "{0} must be greater than zero, but is {1}.": "{p0}必须大于零，实际却是{1}。",
  "{0} cannot be negative, but is {1}.": "{p0}不能为负，实际却是{1}。",
  "{0} must be a whole number of milliseconds, but is {1}. {2}": "{p0}必须是整数毫秒，实际却是{1}。{p2}",
  "{0} must be finite, but is {1}.": "{p0}必须是有限值，实际却是{1}。",
  "Expected a WatermarkStrategy, such as WatermarkStrategy.forMonotonousTimestamps(), not {0}.":
    "这里需要 WatermarkStrategy，例如 WatermarkStrategy.forMonotonousTimestamps()，而不是{0}。",
  "forGenerator takes a function that returns a generator, not {0}.":
    "forGenerator 需要一个返回生成器的函数，而不是{0}。",
  "withTimestampAssigner takes a function such as (r) => r.ts, not {0}.":
    "withTimestampAssigner 需要 (r) => r.ts 这样的函数，而不是{0}。",
  'An OutputTag needs a name, as in new OutputTag("late"), not {0}.':
    'OutputTag 需要一个名称，例如 new OutputTag("late")，而不是{0}。',
  'Expected an OutputTag, as in new OutputTag("late"), not {0}.':
    '这里需要 OutputTag，例如 new OutputTag("late")，而不是{0}。',
  "The runtime context is not there yet. Call getRuntimeContext() in open() or later.":
    "运行时上下文还没有就绪。请在 open() 中或之后调用 getRuntimeContext()。",
  "PartitionedSource.of takes an array of records or a file's name, not {0}.":
    "PartitionedSource.of 需要记录数组或文件名，而不是{0}。",
  "partitions must be a whole number from 1 to {0}, not {1}.": "partitions 必须是 1 到{0}的整数，不能是{1}。",
  "State needs a name, not {0}.": "状态需要一个名称，而不是{0}。",
  "enableTimeToLive takes StateTtlConfig.newBuilder(…).build(). Is build() missing?":
    "enableTimeToLive 需要 StateTtlConfig.newBuilder(…).build()。是不是漏了 build()？",
  "{0} takes a function, or an object with a {1} method, not {2}.":
    "{o0}需要一个函数，或带有{1}方法的对象，而不是{2}。",
  "{0} takes an object with {1}, but {2} is missing.": "{o0}需要一个带有{1}的对象，但缺少{2}。",
  "{0} was given a class. Give it an instance: new {1}().": "传给{o0}的是类，应当传入实例：new {1}()。",
  "{0} cannot take an async function: functions run to their end, on a virtual clock.":
    "{o0}不接受 async 函数：函数在虚拟时钟上运行，必须一次执行完。",
  "A window's offset must be smaller than its size of {0}, but is {1}.":
    "窗口的偏移量必须小于窗口大小{0}，实际却是{1}。",
  "A window's offset must be smaller than its slide of {0}, but is {1}.":
    "窗口的偏移量必须小于滑动步长{0}，实际却是{1}。",
  "Windows of {0} every {1} put each record into {2} windows, and the limit is {3}. Use a longer slide.":
    "窗口大小为{0}、步长为{1}时，每条记录会落入{2}个窗口，而上限是{3}个。请加大步长。",
  "An event-time window got a record with no timestamp. Call assignTimestampsAndWatermarks(…) before the window, with a strategy that has withTimestampAssigner(…).":
    "事件时间窗口收到了没有时间戳的记录。请在窗口之前调用 assignTimestampsAndWatermarks(…)，并在策略上加 withTimestampAssigner(…)。",
  "A record's timestamp is Infinity, as the results of a global window are, so no window holds it.":
    "记录的时间戳是 Infinity（全局窗口的结果就是如此），不属于任何窗口。",
  "{0} must be a whole number of at least {1}, not {2}.": "{p0}必须是不小于{1}的整数，不能是{2}。",
  "ContinuousEventTimeTrigger needs timestamps. Call assignTimestampsAndWatermarks(…) first.":
    "ContinuousEventTimeTrigger 需要时间戳，请先调用 assignTimestampsAndWatermarks(…)。",
  "This trigger says that it can merge, but has no onMerge method.": "这个触发器声明支持合并，却没有 onMerge 方法。",
  'Broadcast state is a map: declare it with new MapStateDescriptor("name").':
    '广播状态是 Map 结构，请用 new MapStateDescriptor("name") 声明。',
  "A keyed stream is partitioned by its key, so it cannot also {0}.":
    "KeyedStream 已经按 key 分区，不能再使用{0}分区。",
  "intervalJoin takes a keyed stream. Call keyBy on the other stream too.":
    "intervalJoin 需要 KeyedStream，请对另一条流也调用 keyBy。",
  "union needs streams of one type, but one is {0} and another is {1}. Use connect for two types.":
    "union 要求各条流类型相同，但一条是{0}，另一条是{1}。类型不同时请用 connect。",
  "returns(…) must follow {0} directly: its stream is already in use, with its type.":
    "returns(…) 必须紧跟在{0}之后：这条流已经按原来的类型被使用了。",
  "fromCollection takes an array or another collection, not {0}.": "fromCollection 需要数组或其他集合，而不是{0}。",
  "fromSequence takes two whole numbers, the lesser first, not {0} and {1}.":
    "fromSequence 需要两个整数，小的在前，而不是{0}和{1}。",
  "A socket's delimiter must be some text, not {0}.": "socket 的分隔符必须是非空字符串，不能是{0}。",
  "fromSource takes PartitionedSource.of(…) or a connector, such as KafkaSource.of(…), not {0}.":
    "fromSource 需要 PartitionedSource.of(…) 或 KafkaSource.of(…) 这样的连接器，而不是{0}。",
  "sinkTo takes a connector, such as KafkaSink.of(…). For a function of your own, use addSink(…).":
    "sinkTo 需要 KafkaSink.of(…) 这样的连接器。自己写的函数请用 addSink(…)。",
  'A connector takes the name of a connection, such as "shop". Its address stays out of the code.':
    '连接器需要的是连接的名称，例如 "shop"。地址不要写在代码里。',
  "A connector's options go in an object, not {0}.": "连接器的选项要放在对象里，而不是{0}。",
  "fromSource needs a WatermarkStrategy after the source, even if only WatermarkStrategy.noWatermarks().":
    "fromSource 在数据源之后还需要一个 WatermarkStrategy，哪怕只是 WatermarkStrategy.noWatermarks()。",
  "Expected a TimeCharacteristic, such as TimeCharacteristic.EventTime, not {0}.":
    "这里需要 TimeCharacteristic，例如 TimeCharacteristic.EventTime，而不是{0}。",
  "RuntimeExecutionMode.{0} is not supported: Tidemark runs every job as a stream.":
    "不支持 RuntimeExecutionMode.{0}：Tidemark 的作业都以流模式运行。",
  "Expected the name of a file, not {0}.": "这里需要文件名，而不是{0}。",
  'The option format takes "csv", "json", "jsonl" or "text", not {0}.':
    '选项 format 应为 "csv"、"json"、"jsonl" 或 "text"，而不是{0}。',
  "The option check takes a function of a row, not {0}.": "选项 check 应为以行为参数的函数，而不是{0}。",
  "A source's options go in an object, as in { bounded: false }, not {0}.":
    "数据源的选项要写在对象里，例如 { bounded: false }，而不是{0}。",
  "The option {0} takes a function such as (r) => r.{1}, not {2}.": "选项{0}应为 (r) => r.{1}这样的函数，而不是{2}。",
  "A pipeline can be built only before it runs, and not from inside its own functions.":
    "作业只能在运行之前构建，不能在它自己的函数里构建。",
  "{0} needs a number in the field {1}, not {2}.": "{0}要求字段{1}是数字，而不是{2}。",
  "{0} needs a number in the field {1}, not {2}. Filter such records out, or give them a value.":
    "{0}要求字段{1}是数字，而不是{2}。请过滤掉这类记录，或者给它们补上值。",
  "{0} needs a number, text or date in the field {1}, not {2}.": "{0}要求字段{1}是数字、字符串或日期，而不是{2}。",
  "{0} needs a number, text or date in the field {1}, not {2}. Filter such records out, or give them a value.":
    "{0}要求字段{1}是数字、字符串或日期，而不是{2}。请过滤掉这类记录，或者给它们补上值。",
  "{0} cannot combine {1} and {2} in the field {3}.": "{0}无法聚合字段{3}中的{1}和{2}。",
  "{0} takes a stream.": "{0}的参数必须是数据流。",
  "{0} cannot combine streams from two different environments.": "{0}不能合并来自两个不同执行环境的流。",
  "The pipeline has no operators yet. Give a source something to do, such as .print().":
    "作业还没有任何算子。请在数据源后面接上操作，例如 .print()。",
  "Parallelism must be a whole number from 1 to {0}, not {1}.": "并行度必须是 1 到{0}的整数，不能是{1}。",
  "The maximum parallelism must be from 1 to {0}, not {1}.": "最大并行度必须在 1 到{0}之间，不能是{1}。",
  "{0} is not a parallel operator, so its parallelism must be 1.": "{0}不是并行算子，并行度只能是 1。",
  "An interval's lower bound cannot be above its upper bound.": "区间的下界不能大于上界。",
  "Tidemark does not support {0}(). {1}": "Tidemark 不支持{0}()。{p1}",
  "Expected a window assigner, such as TumblingEventTimeWindows.of(…), not {0}.":
    "这里需要窗口分配器，例如 TumblingEventTimeWindows.of(…)，而不是{0}。",
  "Session windows merge, so they need a trigger that can merge too: one whose canMerge() returns true, with an onMerge method.":
    "会话窗口会合并，所以触发器也必须支持合并：canMerge() 返回 true，并且实现 onMerge 方法。",
  "A window's {0} function cannot be rich. Give {1} a rich window function as well.":
    "窗口的{0}函数不能是富函数。可以再给{1}传入一个富函数形式的窗口函数。",
};

export const parts: Table = {
  "A duration": "时长",
  "Convert text with toTimestamp(…), or with Number(…) if it holds digits.":
    "字符串请用 toTimestamp(…) 转换；如果内容是数字，则用 Number(…)。",
  "Call getTime() on it.": "请对它调用 getTime()。",
  "Convert it with Number(…).": "请用 Number(…) 转换。",
  "Is the field missing, empty or misspelt?": "字段是不是缺失、为空或者拼错了？",
  "Did a field fail to parse, or is it missing?": "是不是有字段解析失败或者缺失？",
  "That is too large for milliseconds: is it in nanoseconds?": "作为毫秒数它太大了，单位是不是纳秒？",
  "Use KafkaSource.of(connection, { topic }).": "请用 KafkaSource.of(connection, { topic })。",
  "Use KafkaSink.of(connection, { topic }).": "请用 KafkaSink.of(connection, { topic })。",
  "Use Math.round(…).": "请用 Math.round(…) 取整。",
  "The out-of-orderness": "乱序容忍度",
  "The idle timeout": "空闲超时",
  "A watermark": "watermark",
  "The time to live": "状态的 TTL",
  "A window's size": "窗口大小",
  "A window's slide": "窗口的滑动步长",
  "A window's offset": "窗口的偏移量",
  "An evictor's count": "evictor 保留的条数",
  "An evictor's span": "evictor 保留的时长",
  "A trigger's count": "触发器的计数",
  "A session's gap": "会话间隔",
  "A trigger's interval": "触发器的间隔",
  "A window's start": "窗口的开始时间",
  "A window's end": "窗口的结束时间",
  "A trigger's timeout": "触发器的超时时间",
  "The watermark interval": "watermark 间隔",
  "The limit": "条数上限",
  "The lower bound": "下界",
  "The upper bound": "上界",
  "The allowed lateness": "允许的延迟",
  "A count window's size": "计数窗口的大小",
  "A count window's slide": "计数窗口的滑动步长",
  "Use print() or addSink(…).": "请用 print() 或 addSink(…)。",
  "Flink has dropped it too. Use aggregate(…) or reduce(…).": "Flink 也已将它移除，请用 aggregate(…) 或 reduce(…)。",
  "A job's graph cannot have cycles.": "作业图中不能有环。",
  "Use map(…).": "请用 map(…)。",
  "Use windowAll(GlobalWindows.createWithEndOfStreamTrigger()).":
    "请用 windowAll(GlobalWindows.createWithEndOfStreamTrigger())。",
  "There are no slots here; startNewChain() separates tasks.": "这里没有 slot；要拆分任务，请用 startNewChain()。",
  "It is for batch jobs.": "它只用于批作业。",
  "State is synchronous here.": "这里的状态访问都是同步的。",
  "Sources are never paused here.": "这里的数据源从不暂停。",
  "Use execute().": "请用 execute()。",
  "Use readTextFile, readCsv or readJsonLines.": "请用 readTextFile、readCsv 或 readJsonLines。",
  "Use fromSequence.": "请用 fromSequence。",
  "State is always kept in memory here, so leave it out.": "这里的状态始终保存在内存中，去掉这个调用即可。",
  "Functions can read the script's own constants.": "函数可以直接读取脚本中的常量。",
};
