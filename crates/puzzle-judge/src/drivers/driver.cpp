#include "standard/bits/stdc++.h"
using namespace std;

// These come first, out of reach of the solution's macros.
extern "C" const char* __asan_default_options() { return "detect_leaks=0:quarantine_size_mb=16"; }
// A case that does not exist has no lists.
static vector<vector<int>> judge_case(int number) {
    vector<vector<int>> lists;
    ifstream file("case-" + to_string(number));
    for (string list; getline(file, list, ';');) {
        istringstream text(list);
        lists.emplace_back(istream_iterator<int>(text), istream_iterator<int>());
    }
    return lists;
}
static ofstream judge_answers("answers");
static void judge_ready() { setvbuf(stdout, nullptr, _IONBF, 0); judge_answers << endl; }
static void judge_answer(long long answer) { judge_answers << answer << endl; }

// <cmath> has taken these names, which a solution that does not include it may use.
#define j0 own_j0
#define j1 own_j1
#define y0 own_y0
#define y1 own_y1
#define main own_main
#include "solution.cpp"
#undef main

signed main() {
    judge_ready();
    for (int judge_number = 0;; ++judge_number) {
        // The solution's macros may have changed what `int` is.
        vector<vector<int>> lists;
        for (auto& judge_list : judge_case(judge_number)) lists.emplace_back(judge_list.begin(), judge_list.end());
        if (lists.empty()) break;
        judge_answer({{call}}({{arguments}}));
    }
}
