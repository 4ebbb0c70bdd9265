// This is the Mulberry32 generator. It takes a seed, so that a failing round
// can be run again.
export class Random {
  constructor(seed) {
    this.state = Math.imul(seed + 1, 0x9e3779b1)
  }

  next() {
    this.state = (this.state + 0x6d2b79f5) | 0
    let t = Math.imul(this.state ^ (this.state >>> 15), 1 | this.state)
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32
  }

  chance(probability) {
    return this.next() < probability
  }

  pick(items) {
    return items[Math.floor(this.next() * items.length)]
  }

  shuffle(items) {
    const ranked = items.map((item) => ({ item, rank: this.next() }))
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item)
  }
}
