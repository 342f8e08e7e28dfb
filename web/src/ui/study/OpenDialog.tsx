import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/study";
import { SIZES } from "../../game/setup";
import { explain, type Problem } from "../../problems";
import { USUAL } from "../../study/link";
import { recordFromFile, recordFromText } from "../../study/read";
import type { GameRecord } from "../../study/study";
import { Dialog } from "../common/Dialog";

const ALL_SIZES = Array.from({ length: SIZES.most - SIZES.least + 1 }, (_, index) => SIZES.least + index);

interface Props {
  onOpen: (record: GameRecord) => void;
  onCancel: () => void;
}

export function OpenDialog({ onOpen, onCancel }: Props): VNode {
  const [text, setText] = useState("");
  const [size, setSize] = useState<number>(USUAL.size);
  const [problem, setProblem] = useState<Problem>();
  const open = (reading: Promise<GameRecord>) => reading.then(onOpen, (error) => setProblem(explain(error)));
  const empty: GameRecord = {
    ...USUAL,
    size,
    winLength: Math.min(size, USUAL.winLength),
    first: "x",
    moves: [],
  };

  return (
    <Dialog title={t.openAGame} onCancel={onCancel}>
      <div class="study-form">
        <label>
          {t.paste}
          <textarea
            rows={4}
            spellcheck={false}
            autocapitalize="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <label class="beside">
          {t.sizeForString}
          <select value={size} onChange={(event) => setSize(Number(event.currentTarget.value))}>
            {ALL_SIZES.map((side) => (
              <option key={side} value={side}>{`${side}×${side}`}</option>
            ))}
          </select>
        </label>
        <button type="button" class="link" onClick={() => onOpen(empty)}>
          {t.startEmpty({ size })}
        </button>
        <label>
          {t.chooseFile}
          <input
            type="file"
            onChange={({ currentTarget: field }) => {
              const [file] = field.files ?? [];
              // So that the same file can be chosen again once it is mended.
              if (file) void open(recordFromFile(file, size)).finally(() => (field.value = ""));
            }}
          />
        </label>
        {problem && (
          <p class="fault" role="alert">
            {common.titleAndAdvice(problem)}
          </p>
        )}
      </div>
      <div class="buttons end">
        <button type="button" class="button" onClick={onCancel}>
          {common.cancel}
        </button>
        <button type="button" class="button primary" onClick={() => open(recordFromText(text, size))}>
          {t.open}
        </button>
      </div>
    </Dialog>
  );
}
