package content

import "github.com/fraysim/fray/internal/shape"

func (l *library) warn() *shape.Report { return &shape.Report{} }
