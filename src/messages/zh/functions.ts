import type { functionMessages } from "../en/functions.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const functions: Translation<typeof functionMessages> = {
  notAFunction: (caller, method, value) => write`${caller}需要一个函数，或带有${method}方法的对象，而不是${value}。`,
  missingMethod: (caller, methods, missing) => write`${caller}需要一个带有${methods}的对象，但缺少${missing}。`,
  classGiven: (caller, className) => write`传给${caller}的是类，应当传入实例：new ${className}()。`,
  asyncFunction: (caller) => write`${caller}不接受 async 函数：函数在虚拟时钟上运行，必须一次执行完。`,
  unnamedTag: (value) => write`OutputTag 需要一个名称，例如 new OutputTag("late")，而不是${value}。`,
  notATag: (value) => write`这里需要 OutputTag，例如 new OutputTag("late")，而不是${value}。`,
  noRuntimeContext: () => "运行时上下文还没有就绪。请在 open() 中或之后调用 getRuntimeContext()。",
  unreportedMetrics: (operator) => write`${operator}的指标已被接受，但这里不会上报它们。`,
  unreadAccumulators: (operator) => write`${operator}的累加器已被接受，但这里的作业不会返回带有其总数的结果。`,
  accumulatorExists: (name) => write`累加器${name}已经存在，不能再次添加。`,
  unnamedState: (value) => write`状态需要一个名称，而不是${value}。`,
  notATtlConfig: () => "enableTimeToLive 需要 StateTtlConfig.newBuilder(…).build()。是不是漏了 build()？",
  notAConnectionName: () => '连接器需要的是连接的名称，例如 "shop"。地址不要写在代码里。',
  notConnectorOptions: (value) => write`连接器的选项要放在对象里，而不是${value}。`,
};
