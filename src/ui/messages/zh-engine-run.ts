import type { Table } from "./templates.ts";

// From src/trace, src/engine and src/runtime.

export const messages: Table = {
  "The run was stopped after {0}, which is more than can be traced. Use less input or less overlap between windows, or run it on the command line without --explain.":
    "运行已中止：已达到{p0}，超出了可追踪的范围。请减少输入或窗口之间的重叠，或者在命令行中不带 --explain 运行。",
  "A rich function with #private fields cannot be copied for each subtask. Use `private` fields.":
    "带有 #private 字段的富函数无法复制给各个子任务，请改用 `private` 字段。",
  "A partitioner must return a subtask from 0 to {0}, not {1}.": "分区器必须返回 0 到{0}的子任务编号，不能是{1}。",
  "An interval join needs timestamps. Call assignTimestampsAndWatermarks(…) on both streams first.":
    "Interval Join 需要时间戳，请先对两条流都调用 assignTimestampsAndWatermarks(…)。",
  "{0} only on a keyed stream. Call keyBy(…) just before process(…).":
    "只有在 KeyedStream 上{p0}。请在 process(…) 之前紧接着调用 keyBy(…)。",
  "There is no broadcast state named {0}. Pass its descriptor to broadcast(…).":
    "没有名为{0}的广播状态，请把它的描述符传给 broadcast(…)。",
  "Broadcast state cannot have a time to live: Flink applies that only to keyed state.":
    "广播状态不能设置 TTL：Flink 的 TTL 只对 keyed state 生效。",
  "Only processBroadcastElement may change broadcast state, so that all subtasks keep the same copy.":
    "只有 processBroadcastElement 可以修改广播状态，这样各个子任务的副本才能保持一致。",
  "Keyed state can only be used on a keyed stream. Call keyBy(…) just before this operator.":
    "keyed state 只能在 KeyedStream 上使用。请在这个算子之前紧接着调用 keyBy(…)。",
  "Generic types are disabled, but {0} needs one for {1}: the record {2}.":
    "泛型已被禁用，但{0}只能按泛型处理{1}：记录{p2}。",
  "Generic types are disabled, but {0} needs one for {1}: its field {2} {3}.":
    "泛型已被禁用，但{0}只能按泛型处理{1}：它的字段{2}{p3}。",
  "{0} emitted {1}, which does not fit {2}. {3}": "{0}输出的{1}不符合类型{2}。{m3}",
  "{0}'s function must return an array of records, not {1}.": "{0}的函数必须返回记录的数组，而不是{1}。",
  "{0}'s function must return an array of names, not {1}.": "{0}的函数必须返回名称的数组，而不是{1}。",
  "The pipeline threw {0}": "作业抛出了{0}",
  "forward() cannot change the parallelism from {0} to {1}.": "forward() 要求上下游并行度相同，不能从{0}变为{1}。",
  "Generic types are disabled, but {0} declares one.": "泛型已被禁用，但{0}声明了泛型。",
  "{0} has parallelism {1}, above its maximum of {2}.": "{0}的并行度为{1}，超过了它的最大并行度{2}。",
  "Two operators have the uid {0}.": "有两个算子的 uid 都是{0}。",
  "The run was stopped after {0} {1}. {2}": "运行已中止：{p1}数量已达{0}。{p2}",
  "This source has more than {0} records, too many to trace.": "这个数据源的记录超过{0}条，无法追踪。",
  "A record's partition must be a whole number from 0 to {0}, not {1}.": "记录的分区必须是 0 到{0}的整数，不能是{1}。",
  "A sequence's arrivals must not decrease, but {0} arrives at {1}, {2} ({3}).":
    "序列的到达时间不能递减，但{0}的到达时间是{1}，{p2}（{3}）。",
  "{0} was cut off at {1}, and stays open.": "{0}已在{1}处截止，输入保持打开。",
  "Two windows merged, so the aggregate function needs a merge(a, b) method.":
    "有两个窗口发生了合并，所以聚合函数需要实现 merge(a, b) 方法。",
  "{0} returned nothing. It must return {1}.": "{0}没有返回值，它必须返回{p1}。",
  "A ListState cannot hold {0}.": "ListState 不能存放{0}。",
  "A key cannot be null or undefined, but keyBy's function returned {0}. Is a field empty or misspelt?":
    "key 不能是 null 或 undefined，但 keyBy 的函数返回了{0}。是不是有字段为空或者拼错了？",
  "There is no current key, so keyed state cannot be used here. Get the state in open(), but read and write it only while a keyed record or timer is in hand.":
    "这里没有当前 key，不能使用 keyed state。可以在 open() 中获取状态，但只能在处理带 key 的记录或定时器时读写。",
  'Expected a state descriptor, such as new ValueStateDescriptor("name"), not {0}.':
    '这里需要状态描述符，例如 new ValueStateDescriptor("name")，而不是{0}。',
  "This operator already has another kind of state named {0}.": "这个算子已经有一个名为{0}的状态，且种类不同。",
  "getState takes a ValueStateDescriptor.": "getState 需要 ValueStateDescriptor。",
  "getListState takes a ListStateDescriptor.": "getListState 需要 ListStateDescriptor。",
  "getMapState takes a MapStateDescriptor.": "getMapState 需要 MapStateDescriptor。",
  "getReducingState takes a ReducingStateDescriptor.": "getReducingState 需要 ReducingStateDescriptor。",
  "getAggregatingState takes an AggregatingStateDescriptor.": "getAggregatingState 需要 AggregatingStateDescriptor。",
  "The run was stopped after {0} watermark ticks with no record. A custom generator, and ingestion time, need every tick. Bring the arrivals closer together, or raise setAutoWatermarkInterval(…).":
    "运行已中止：连续{0}个 watermark 周期都没有记录。使用自定义生成器或摄取时间时，每个周期都不能跳过。请缩短记录的到达间隔，或者调大 setAutoWatermarkInterval(…)。",
  "Expected a Watermark, as in new Watermark(time), not {0}.":
    "这里需要 Watermark，例如 new Watermark(time)，而不是{0}。",
  "Ingestion time needs a watermark interval greater than zero.": "使用摄取时间时，watermark 间隔必须大于零。",
  "The evictor called next() with no record left.": "evictor 在没有剩余记录时调用了 next()。",
  "The evictor must call next() before each remove().": "evictor 每次调用 remove() 之前都必须先调用 next()。",
  "Only list, reducing and aggregating state can be merged.":
    "只有 ListState、ReducingState 和 AggregatingState 可以合并。",
  "Session windows merge, so they cannot have windowState(). Use globalState().":
    "会话窗口会合并，所以不能使用 windowState()，请用 globalState()。",
  "An assigner must return windows, not {0}.": "窗口分配器必须返回窗口，而不是{0}。",
  "Windows merged into {0}, which has already ended.": "窗口合并成了{0}，但它已经结束了。",
  "A trigger must return a TriggerResult, such as TriggerResult.CONTINUE, not {0}.":
    "触发器必须返回 TriggerResult，例如 TriggerResult.CONTINUE，而不是{0}。",
  "Syntax error: {0}": "语法错误：{o0}",
  "Tidemark has no {0}: it is misspelt, or a part of Flink that is not supported.":
    "Tidemark 中没有{0}：可能是拼错了，也可能是尚不支持的 Flink 功能。",
  "Nothing ran, because the script never called env.execute().": "脚本没有调用 env.execute()，所以什么都没有运行。",
  "Time is virtual here, so nothing can wait for the real clock. Use a process function's timers, or ctx.sleep in a source.":
    "这里的时间是虚拟的，无法等待真实的时钟。请使用 ProcessFunction 的定时器，或者在数据源中使用 ctx.sleep。",
  'A pipeline can import only from "tidemark", not from {0}.': '作业只能从 "tidemark" 导入，不能从{0}导入。',
  "The script built a different job when it ran again. It runs once for each subtask, so it must build the same one every time.":
    "脚本再次运行时构建出了不同的作业。每个子任务都会运行一遍脚本，所以每次构建的作业必须相同。",
};

export const parts: Table = {
  "{0} steps": "{0}步",
  "{0} MB of records": "{0} MB 的记录",
  "log lines at one instant": "同一时刻的日志",
  "log lines": "日志",
  "records from one call of a function": "函数单次调用输出的记录",
  "records from a source that did not sleep": "数据源不经休眠连续发出的记录",
  "timers that were already due when set": "注册时就已到期的定时器",
  "Is there an endless loop?": "是不是有死循环？",
  "Call ctx.sleep(ms) in its loop.": "请在它的循环中调用 ctx.sleep(ms)。",
  "A timer that always sets the next one never stops once the final watermark has come, in Flink either. Stop when the watermark is Infinity, or keep the input open with { bounded: false }.":
    "如果定时器总是注册下一个定时器，最终的 watermark 到来后就会无休止地触发，在 Flink 中也是如此。请在 watermark 为 Infinity 时停止注册，或者用 { bounded: false } 保持输入打开。",
  "Timers work": "才能使用定时器",
  "There is a current key": "才有当前 key",
  "There is keyed state": "才有 keyed state",
  "is sometimes {0} and sometimes {1}": "有时是{0}，有时是{1}",
  "only sometimes has the field {0}": "并不总是带有字段{0}",
  "is undefined": "是 undefined",
  "is sometimes null, which {0} cannot be there": "有时是 null，而{0}在这个位置不能为 null",
  "is of no type that Flink has": "在 Flink 中没有对应的类型",
  "A record's timestamp": "记录的时间戳",
  "A sleep": "休眠时长",
  "A record's arrival": "记录的到达时间",
  "earlier than a record before it": "早于它前面的记录",
  "later than the last": "晚于最后一条记录",
  "the combined record": "合并后的记录",
  "the accumulator": "累加器",
  "the merged accumulator": "合并后的累加器",
  "A timer's time": "定时器的时间",
  "A watermark strategy": "watermark 策略",
};
