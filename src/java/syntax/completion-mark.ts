/** The name that stands at the cursor while completions are worked out. */
export const COMPLETION_MARK = "$complete$";
