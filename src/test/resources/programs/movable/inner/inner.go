package inner

type Base struct{ N *int }

func (b Base) secret() int { return *b.N }

func Reveal(value any) int { return value.(interface{ secret() int }).secret() }
