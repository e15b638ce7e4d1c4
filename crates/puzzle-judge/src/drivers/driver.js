for (const name of ["describe", "it", "test"]) globalThis[name] = () => {};
require.main = {};
{{source}}
;{
  const judgeFiles = process.mainModule.require("fs");
  const judgeAnswers = judgeFiles.openSync("answers", "w");
  judgeFiles.writeSync(judgeAnswers, "\n");
  let judgeMemory = process.memoryUsage.rss();
  for (let judgeNumber = 0; judgeFiles.existsSync(`case-${judgeNumber}`); judgeNumber++) {
    const judgeLine = judgeFiles.readFileSync(`case-${judgeNumber}`, "utf8");
    const lists = judgeLine.split(";").map((list) => (list.match(/\S+/g) ?? []).map(Number));
    judgeFiles.writeSync(judgeAnswers, String({{call}}({{arguments}})).replace(/\n/g, " ") + "\n");
    // The next case is not to be charged for this one's garbage. Buffers go with the second collection.
    if (process.memoryUsage.rss() > judgeMemory + 2 ** 21) {
      globalThis.gc();
      globalThis.gc();
      judgeMemory = process.memoryUsage.rss();
    }
  }
}
