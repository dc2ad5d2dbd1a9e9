// What a good competitive programmer would write. scripts/bench.sh builds it with -O3 -march=native.
//
//   baseline ends|front FILE            read the file and print the margin
//   baseline fusion|table|ring FILE     print the margin, and the best time in memory in seconds

#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

// Only the pages that are used cost anything.
enum { MAX_VALUES = 25000000 };
static int64_t row[MAX_VALUES], work[MAX_VALUES], twice[MAX_VALUES];

static int input;
static char buffer[1 << 16];
static ssize_t buffer_at, buffer_len;

static inline int next_byte(void) {
  if (buffer_at == buffer_len) {
    buffer_at = 0;
    buffer_len = read(input, buffer, sizeof buffer);
    if (buffer_len <= 0) {
      buffer_len = 0;
      return -1;
    }
  }
  return buffer[buffer_at++];
}

static inline int next_value(int64_t *value) {
  int byte = next_byte();
  while (byte != -1 && byte != '-' && (byte < '0' || byte > '9')) byte = next_byte();
  if (byte == -1) return 0;
  int negative = byte == '-';
  if (negative) byte = next_byte();
  int64_t magnitude = 0;
  for (; byte >= '0' && byte <= '9'; byte = next_byte()) magnitude = magnitude * 10 + (byte - '0');
  *value = negative ? -magnitude : magnitude;
  return 1;
}

static inline long push_fused(long height, int64_t value) {
  while (height >= 2 && work[height - 1] >= work[height - 2] && work[height - 1] >= value) {
    value += work[height - 2] - work[height - 1];
    height -= 2;
  }
  work[height] = value;
  return height + 1;
}

static int64_t valley_margin(long height) {
  int64_t margin = 0, sign = 1;
  for (long left = 0, right = height - 1; left <= right; sign = -sign)
    margin += sign * (work[left] >= work[right] ? work[left++] : work[right--]);
  return margin;
}

static inline int64_t max(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t min(int64_t a, int64_t b) { return a < b ? a : b; }

static int64_t fusion(long count) {
  long height = 0;
  for (long i = 0; i < count; i++) height = push_fused(height, row[i]);
  return valley_margin(height);
}

static int64_t front(long count) {
  int64_t sum = 0, near = 0, middle = INT64_MAX, far = INT64_MAX;
  for (long i = count - 1; i >= 0; i--) {
    sum += row[i];
    int64_t score = sum - min(near, min(middle, far));
    far = middle, middle = near, near = score;
  }
  return 2 * near - sum;
}

static int64_t table(long count) {
  memset(work, 0, (size_t)(count + 1) * sizeof *work);
  for (long len = 1; len <= count; len++)
    for (long i = 0; i + len <= count; i++) work[i] = max(row[i] - work[i + 1], row[i + len - 1] - work[i]);
  return work[0];
}

static int64_t ring(long count) {
  memcpy(twice, row, (size_t)count * sizeof *row);
  memcpy(twice + count, row, (size_t)count * sizeof *row);
  memset(work, 0, (size_t)(count + 1) * sizeof *work);
  for (long len = 1; len < count; len++) {
    for (long i = 0; i < count; i++) work[i] = max(twice[i] - work[i + 1], twice[i + len - 1] - work[i]);
    work[count] = work[0];
  }
  int64_t best = INT64_MIN;
  for (long i = 0; i < count; i++) best = max(best, row[i] - work[i + 1]);
  return best;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
  if (argc != 3 || (input = open(argv[2], O_RDONLY)) < 0) return 2;
  const char *mode = argv[1];
  long count = 0;
  int64_t value;
  if (!strcmp(mode, "ends")) {
    while (next_value(&value)) count = push_fused(count, value);
    printf("%lld\n", (long long)valley_margin(count));
    return 0;
  }
  while (next_value(&value)) row[count++] = value;
  if (!strcmp(mode, "front")) {
    printf("%lld\n", (long long)front(count));
    return 0;
  }
  int64_t (*volatile solve)(long) = !strcmp(mode, "fusion") ? fusion : !strcmp(mode, "table") ? table : ring;
  double best = 1e9;
  for (double start = now(); now() - start < 0.3;) {
    double round = now();
    value = solve(count);
    round = now() - round;
    if (round < best) best = round;
  }
  printf("%lld %.9f\n", (long long)value, best);
  return 0;
}
