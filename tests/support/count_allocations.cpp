// Replaces the plain operator new, which every container of the library goes through.
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

thread_local std::size_t allocations = 0;
thread_local std::ptrdiff_t live_bytes = 0;
constexpr std::size_t kHeader = alignof(std::max_align_t);  // holds the block's size

}  // namespace

namespace animgraph::test {
std::size_t AllocationCount() { return allocations; }
std::ptrdiff_t LiveBytes() { return live_bytes; }
}  // namespace animgraph::test

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  auto* block = static_cast<char*>(std::malloc(kHeader + size));
  if (block == nullptr) return nullptr;
  std::memcpy(block, &size, sizeof size);
  ++allocations;
  live_bytes += static_cast<std::ptrdiff_t>(size);
  return block + kHeader;
}

void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  char* block = static_cast<char*>(memory) - kHeader;
  std::size_t size = 0;
  std::memcpy(&size, block, sizeof size);
  live_bytes -= static_cast<std::ptrdiff_t>(size);
  std::free(block);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
