package declarations

const Limit = 3
