// Whether a goal plainly asks only to read, or only to log in. When in doubt it does not, and the task goes to the model.

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** These read, whatever follows them. */
const READING = /^(read|extract|scrape|summari[sz]e|compare|diff|describe|search|look up|what|which|how (many|much))\b/;
const READING_IN_CHINESE = /^(请|帮我|批量|分页)*(提取|读取|阅读|抓取|采集|总结|对比|比较|搜索)/;
/** These read only a page or its parts: "Get the invoice approved" does not. */
const FETCHING = words("get fetch collect gather list find show give tell return report open visit");
const PAGE_WORDS = words(`
  a all an each every first its main me of on in from at for the their these this those what is are
  content data description detail difference heading headline image info information item link metadata name page price
  product result row site summary summaries table text title url
`);
const COURTESY = /^((please|batch|just|only|first|can you|could you) )+/;
/** Another request can start after any of these. */
const JOINT =
  /[^\p{L}\p{N}\p{M} '’-]| - |\b(?:and|or|but|then|also|plus|as|to|by|so|if|when|once|while|before|after\w*)\b|并|且|再|后/u;

const ADDRESS = /https?:\/\/\S*[\w/]/g;
const LOGGING_IN = /log ?in|sign ?in|登录/i;
const STAYING_IN = /\b(session|cookies|password|(logged|signed) in)\b|会话/i;
/** "To" and "as" say where to log in, and as whom. */
const NEXT_REQUEST = /[,;，]|\. |\b(?:and|then|also|so|before|after\w*)\b|并|再|后/i;

const isPageWord = (word: string): boolean => PAGE_WORDS.has(word) || PAGE_WORDS.has(word.replace(/s$/, ""));

function reads(clause: string): boolean {
  const [verb = "", ...rest] = clause.split(" ");
  return READING.test(clause) || READING_IN_CHINESE.test(clause) || (FETCHING.has(verb) && rest.every(isPageWord));
}

export function onlyLogsIn(goal: string): boolean {
  const clauses = goal.replace(ADDRESS, "page").split(NEXT_REQUEST).filter((clause) => clause.trim());
  return LOGGING_IN.test(goal) && clauses.every((clause) => LOGGING_IN.test(clause) || STAYING_IN.test(clause));
}

export function onlyReads(goal: string): boolean {
  const clauses = goal.toLowerCase().replace(ADDRESS, "page").split(JOINT)
    .map((clause) => clause.trim().replace(/ +/g, " ").replace(COURTESY, "")).filter(Boolean);
  // The "prices" of "titles and prices" is no request of its own.
  return reads(clauses[0] ?? "") && clauses.every((clause) => reads(clause) || clause.split(" ").every(isPageWord));
}
