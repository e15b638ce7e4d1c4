#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

// These come first, out of reach of the solution's macros.
static vector<vector<int>> judge_case() {
    setvbuf(stdout, nullptr, _IONBF, 0);
    vector<vector<int>> lists;
    ifstream file("case");
    for (string line; getline(file, line);) {
        istringstream numbers(line);
        lists.emplace_back(istream_iterator<int>(numbers), istream_iterator<int>());
    }
    return lists;
}
static void judge_answer(long long answer) { ofstream("answer") << answer; }

// <cmath> has taken these names, which a solution that does not include it may use.
#define j0 own_j0
#define j1 own_j1
#define y0 own_y0
#define y1 own_y1
#define main own_main
#include "solution.cpp"
#undef main

signed main() {
    vector<vector<int>> lists;
    for (auto& judge_list : judge_case()) lists.emplace_back(judge_list.begin(), judge_list.end());
    judge_answer({{call}}({{arguments}}));
}
