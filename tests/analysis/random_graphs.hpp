// How many random graphs the tests of the proofs try.
#pragma once

namespace animgraph::test {

// For a long run, compile with -DANIMGRAPH_PROOF_FACTOR=30.
#ifdef ANIMGRAPH_PROOF_FACTOR
inline constexpr unsigned kProofFactor = ANIMGRAPH_PROOF_FACTOR;
#else
inline constexpr unsigned kProofFactor = 1;
#endif

inline constexpr unsigned kBruteForceGraphs = 200 * kProofFactor;
inline constexpr unsigned kPlayedGraphs = 120 * kProofFactor;

}  // namespace animgraph::test
