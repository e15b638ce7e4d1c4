#include "standard/bits/stdc++.h"
using namespace std;

// These come first, out of reach of the solution's macros.
extern "C" const char* __asan_default_options() { return "detect_leaks=0"; }
static vector<vector<vector<int>>> judge_cases() {
    setvbuf(stdout, nullptr, _IONBF, 0);
    vector<vector<vector<int>>> cases;
    ifstream file("cases");
    for (string line; getline(file, line);) {
        istringstream lists(line);
        cases.emplace_back();
        for (string list; getline(lists, list, ';');) {
            istringstream numbers(list);
            cases.back().emplace_back(istream_iterator<int>(numbers), istream_iterator<int>());
        }
    }
    return cases;
}
static ofstream judge_answers("answers");
static void judge_ready() { judge_answers << endl; }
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
    auto judge_all = judge_cases();
    judge_ready();
    for (auto& judge_case : judge_all) {
        vector<vector<int>> lists;
        for (auto& judge_list : judge_case) lists.emplace_back(judge_list.begin(), judge_list.end());
        judge_answer({{call}}({{arguments}}));
    }
}
