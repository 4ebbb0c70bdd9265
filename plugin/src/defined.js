/**
 * The fields that have a value. An `undefined` option would overwrite the value
 * that a child inherits.
 * @template {object} T
 * @param {T} fields
 * @returns {{ [K in keyof T]?: NonNullable<T[K]> }}
 */
export function defined(fields) {
  return /** @type {{}} */ (
    Object.fromEntries(
      Object.entries(fields).filter(
        ([, value]) => value !== undefined && value !== null,
      ),
    )
  )
}
