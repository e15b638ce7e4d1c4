for (const name of ["describe", "it", "test"]) globalThis[name] = () => {};
require.main = {};
{{source}}
;{
  const judgeFiles = process.mainModule.require("fs");
  const [judgeCases, judgeAnswers] = [judgeFiles.readFileSync("cases", "utf8"), judgeFiles.openSync("answers", "w")];
  judgeFiles.writeSync(judgeAnswers, "\n");
  for (const judgeLine of judgeCases.split("\n")) {
    const lists = judgeLine.split(";").map((list) => list.split(" ").map(Number));
    judgeFiles.writeSync(judgeAnswers, String({{call}}({{arguments}})).replace(/\n/g, " ") + "\n");
  }
}
