package main; import (judgeFmt "fmt"; judgeOs "os"; judgeStrings "strings"); {{imports}}
{{source}}

func main() {
	judgeCases, _ := judgeOs.ReadFile("cases")
	judgeAnswers, _ := judgeOs.Create("answers")
	judgeFmt.Fprintln(judgeAnswers)
	for _, line := range judgeStrings.Split(string(judgeCases), "\n") {
		var lists [][]int
		for _, text := range judgeStrings.Split(line, ";") {
			words := judgeStrings.Fields(text)
			list := make([]int, len(words))
			for at, word := range words {
				judgeFmt.Sscan(word, &list[at])
			}
			lists = append(lists, list)
		}
		judgeFmt.Fprintln(judgeAnswers, {{call}}({{arguments}}))
	}
}
