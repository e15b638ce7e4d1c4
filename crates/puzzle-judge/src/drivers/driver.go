package main; import (judgeFmt "fmt"; judgeOs "os"; judgeStrconv "strconv"; judgeStrings "strings"); {{imports}}
{{source}}

func main() {
	judgeAnswers, _ := judgeOs.Create("answers")
	judgeFmt.Fprintln(judgeAnswers)
	for judgeNumber := 0; ; judgeNumber++ {
		judgeCase, judgeError := judgeOs.ReadFile("case-" + judgeStrconv.Itoa(judgeNumber))
		if judgeError != nil {
			break
		}
		var lists [][]int
		for _, text := range judgeStrings.Split(string(judgeCase), ";") {
			words := judgeStrings.Fields(text)
			list := make([]int, len(words))
			for at, word := range words {
				list[at], _ = judgeStrconv.Atoi(word)
			}
			lists = append(lists, list)
		}
		judgeFmt.Fprintln(judgeAnswers, {{call}}({{arguments}}))
		judgeCollect()
	}
}
