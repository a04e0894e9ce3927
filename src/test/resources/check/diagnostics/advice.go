package p

type Shape interface{ Area() float64 }

type Square struct{ Side float64 }

func (s *Square) Area() float64 { return s.side * s.Side }

type Circle struct{}

func (Circle) Area() int { return 0 }

func scale(shape Shape, factor float64) {}

func main() {
	count, square := 2, Square{Sied: 1}
	scale(square, count)
	scale(Circle{}, cuont)
	scale(nil)
	_ = square.Side * count
	_ = strings.ToUpper("a")
}
