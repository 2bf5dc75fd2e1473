import type { course as english } from "./en-course.ts";

export const course: typeof english = {
  title: "课程",
  welcome: "快速上手",
  paste: "把你的 Flink 作业粘贴到代码区即可运行，支持 Java、SQL 和 TypeScript。",
  javaExample: "Java 示例",
  sqlExample: "SQL 示例",
  offer: "刚接触 watermark？",
  skipToLesson: "跳到本课",
  addNotes: "添加课程讲解…",
  takeOffer: "查看课程",
  declineOffer: "不用了",
  gallery: "案例库",
  aboutGallery: "贴近实际的作业，数据自动生成，可以作为你自己作业的起点。",
  theLesson: (id) => `课程 ${id}`,
  notLoaded: "课程没能加载。",
  noSuchLesson: "没有这一课。",
  exerciseTitle: (title) => `${title}：练习`,
  held: "回答之后，才会显示后面的运行过程。",
  nothing: "没有",
};
