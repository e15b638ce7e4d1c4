for (const name of ["describe", "it", "test"]) globalThis[name] = () => {};
require.main = {};
{{source}}
;{
  const judgeFiles = process.mainModule.require("fs");
  const judgeAnswers = judgeFiles.openSync("answers", "w");
  judgeFiles.writeSync(judgeAnswers, "\n");
  for (let judgeNumber = 0; judgeFiles.existsSync(`case-${judgeNumber}`); judgeNumber++) {
    const judgeLine = judgeFiles.readFileSync(`case-${judgeNumber}`, "utf8");
    const lists = judgeLine.split(";").map((list) => list.split(" ").map(Number));
    judgeFiles.writeSync(judgeAnswers, String({{call}}({{arguments}})).replace(/\n/g, " ") + "\n");
  }
}
