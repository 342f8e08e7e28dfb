import * as v from "valibot";
import { illegalMove, ROUND_FIELDS, whole } from "../replay/schema";
import { slot } from "../storage";
import { codeOf } from "./link";
import { recordFromCode } from "./read";
import { recordOf, type Study, studyOf } from "./study";

const LINES = v.object({
  code: v.string(),
  lines: v.array(ROUND_FIELDS.moves),
  line: whole(0, 9999),
  shown: whole(0, 400),
});

const saved = slot("sessionStorage", "study");

/** The address holds one line. The tab keeps the others, so that a reload or Back loses none. */
export function saveStudy(study: Study): void {
  const { lines, line, shown } = study;
  saved.write(JSON.stringify({ code: codeOf(recordOf(study)), lines, line, shown }));
}

/** Throws a `Problem` that says what is wrong with the code. */
export function studyFromCode(code: string): Study {
  const fresh = studyOf(recordFromCode(code));
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), LINES), saved.read());
  if (!success || output.code !== code) return fresh;
  const { lines, line, shown } = output;
  const isSound =
    shown <= (lines[line]?.length ?? -1) && !lines.some((moves) => illegalMove({ ...fresh, moves }));
  return isSound ? { ...fresh, lines, line, shown } : fresh;
}
