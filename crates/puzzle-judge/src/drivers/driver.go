package main; import (judgeFmt "fmt"; judgeOs "os"; judgeStrings "strings"); {{imports}}
{{source}}

func main() {
	var lists [][]int
	text, _ := judgeOs.ReadFile("case")
	for _, line := range judgeStrings.Split(string(text), "\n") {
		words := judgeStrings.Fields(line)
		list := make([]int, len(words))
		for at, word := range words {
			judgeFmt.Sscan(word, &list[at])
		}
		lists = append(lists, list)
	}
	judgeOs.WriteFile("answer", []byte(judgeFmt.Sprint({{call}}({{arguments}}))), 0o600)
}
