for (const name of ["describe", "it", "test"]) globalThis[name] = () => {};
{{source}}
;{
  const judgeFiles = process.mainModule.require("fs");
  const lists = judgeFiles.readFileSync("case", "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
  judgeFiles.writeFileSync("answer", String({{call}}({{arguments}})));
}
